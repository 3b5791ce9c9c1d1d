page-refused-phone = Am Handy kann man zuschauen und mitspielen. Mach das am Computer.
