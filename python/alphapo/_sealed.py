"""Objects on which a misspelt attribute is an error, and not a new one."""


class Sealed:
    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        declared = any(name in vars(kind).get("__annotations__", ()) for kind in type(self).__mro__)
        is_users_class = not type(self).__module__.startswith("alphapo.")
        if not (name.startswith("_") or declared or hasattr(type(self), name) or is_users_class):
            raise AttributeError(f"a {type(self).__name__} has no attribute {name!r} to set")
        super().__setattr__(name, value)
