phrase: Φράση
