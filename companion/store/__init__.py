"""What is kept between runs: the journal of games, the table and the page's choices."""
