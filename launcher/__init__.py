"""What start.py needs to set the product up. It runs on Python 3.7 and later, with the standard library alone."""
