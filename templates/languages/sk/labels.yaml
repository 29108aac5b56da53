phrase: Fráza
