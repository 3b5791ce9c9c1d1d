page-refused-phone = A phone can follow and play the game. Do this on the computer.
