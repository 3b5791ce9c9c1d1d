## Errors and warnings

error-system = {$code ->
    [ENOSPC] plus de place
    [EACCES] accès refusé
    [EROFS] en lecture seule
    [ENOENT] introuvable
   *[other] erreur {$code}
}
