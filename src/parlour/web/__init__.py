"""The server: pages, live updates and JSON routes, over `parlour.tables` and `parlour.studio`."""
