page-refused-phone = Un téléphone sert à suivre la partie et à jouer. Faites ceci sur l'ordinateur.
