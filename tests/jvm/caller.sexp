(include "../host/caller.sexp")
