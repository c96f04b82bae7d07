;; Reaches native code in each way that extensions do.
(game Lookups)
(extension lookups "../extensions/lookups")
(scene Main (event-custom "call" (code-long "Lookups.callAll();")))
