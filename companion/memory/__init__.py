"""The log in, what each pile probably holds out. Pure, like the rules."""
