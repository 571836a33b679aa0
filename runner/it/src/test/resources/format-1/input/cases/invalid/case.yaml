titel: A misspelt key
