page-refused-phone = Con el móvil se puede seguir la partida y jugar. Haz esto en el ordenador.
