package routes

// registrar is empty in a browser, which has no HTTP server.
type registrar interface{}
