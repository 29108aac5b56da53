phrase: Udtryk
