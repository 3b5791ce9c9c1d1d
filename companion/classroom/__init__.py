"""A whole class on one computer: a table for each tablet, and the teacher's board."""
