"""The Round Table and its labs."""
