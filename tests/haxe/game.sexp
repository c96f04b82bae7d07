(game Language)
(scene Start (init (code-long "Main.main();")))
