"""Hides PyTorch from the commands that tests start. TensorBoardX would import it for seconds."""

raise ImportError("only the parity tests may use PyTorch")
