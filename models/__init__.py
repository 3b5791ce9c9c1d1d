"""The networks and the scripts that train and export them. Not installed with the product."""
