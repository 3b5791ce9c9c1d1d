## Errors and warnings

# The system's own $english is English, so a translation goes by its $code.
error-system = {$english}
