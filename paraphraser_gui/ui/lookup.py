"""`paraphraser lookup --window`. A second call only raises the first one's window, so it loads no widgets."""

from contextlib import closing

from paraphraser_gui.ui.lookup_instance import Instance, Request

__all__ = ["Request", "run"]


def run(request: Request) -> int:
    with closing(Instance()) as instance:
        if instance.hand_over(request):
            return 0
        from paraphraser_gui.ui.lookup_app import serve

        return serve(instance, request)
