phrase: Redewendung
