"""Plain T5 in 8-bit integers, run by CTranslate2 on a CPU. Using it imports no JAX."""
