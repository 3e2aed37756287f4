class_name Room
extends RefCounted
## Many games have a class of this name, and the client must load beside it.
