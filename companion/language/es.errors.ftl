## Errors and warnings

error-system = {$code ->
    [ENOSPC] no queda espacio
    [EACCES] acceso denegado
    [EROFS] es de solo lectura
    [ENOENT] no se encuentra
   *[other] error {$code}
}
