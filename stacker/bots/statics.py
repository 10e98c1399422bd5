from stacker.statics import Balance

__all__ = ["Balance"]
