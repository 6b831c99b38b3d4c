"""The Schema Attention Model (Mehri and Eskenazi, 2021) and its baselines, on BERT."""
