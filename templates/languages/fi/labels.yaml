phrase: Sanonta
