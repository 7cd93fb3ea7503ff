"""The editor. Positions here count UTF-16 units, as Qt does; `marks.Excerpt` alone converts them."""
