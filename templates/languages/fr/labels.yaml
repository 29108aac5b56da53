phrase: Expression
