"""Following a plan of the problem through a program's own calls."""
