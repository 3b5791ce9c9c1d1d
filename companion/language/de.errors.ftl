## Errors and warnings

error-system = {$code ->
    [ENOSPC] kein Platz mehr frei
    [EACCES] kein Zugriff erlaubt
    [EROFS] nur zum Lesen freigegeben
    [ENOENT] nicht gefunden
   *[other] Fehler {$code}
}
