phrase: Uitdrukking
