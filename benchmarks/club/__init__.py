"""Club nights: their speed, and what a kill can do to one."""
