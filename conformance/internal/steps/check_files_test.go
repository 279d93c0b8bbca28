package steps_test

func fileChecks() []check {
	const (
		marked = `a file "f" with ""
			"f" is given an extended attribute
			`
		givenAway = `a file "f" with ""
			"f" is given another owner
			`
		rewritesInPlace = `I run "echo new >f"`
		replaces        = `I run "echo new >g && mv -f g f"`
		keptMarks       = `the file "f" has kept its owner and attributes`

		threeEntries  = `I run "mkdir -p d/empty; touch d/f; ln -s d/f link"` + "\n"
		folderDiffers = "the folder's entries differ"
	)
	notebookWith := func(cells string) scene {
		return after(`a file "n.ipynb" with "{\"cells\": [` + cells + `]}"`)
	}
	return []check{
		{
			step:  `the file "f" holds "a\r\n\xff"`,
			right: after(`I run "printf 'a\\r\\n\\377' >f"`),
			wrongs: []wrong{
				{"another line end", after(`I run "printf 'a\\n\\377' >f"`), mismatch("the content of f differs").seenAs(`"the content of f differs: a\n\xff"`)},
				{"a mended byte", after(`a file "f" with "a\r\n\ufffd"`), mismatch("the content of f differs").seeing("a\r\n\ufffd")},
				{"no file", after(`I run "true"`), mismatch("no such file")},
				{"a folder", after(`I run "mkdir f"`), mismatch("is a directory")},
			},
		},
		{
			step:  `the file "f" has the mode 4750`,
			right: after(`I run "touch f; chmod 4750 f"`),
			wrongs: []wrong{
				{"other permissions", after(`I run "touch f; chmod 4755 f"`), mismatch("the mode of f differs").seeing("4755")},
				{"a lost special bit", after(`I run "touch f; chmod 750 f"`), mismatch("the mode of f differs").seeing("750")},
				{"no file", after(`I run "true"`), mismatch("no such file")},
			},
		},
		{
			step:  keptMarks,
			right: after(marked + rewritesInPlace),
			wrongs: []wrong{
				{"a lost attribute", after(marked + replaces), mismatch("the owner or attribute of f differs").seeingNoMore()},
				{"no file", after(marked + `I run "rm f"`), mismatch("no such file")},
			},
		},
		{
			step:  keptMarks,
			right: after(givenAway + rewritesInPlace),
			wrongs: []wrong{
				{"a lost owner", after(givenAway + replaces), mismatch("the owner or attribute of f differs").seeingNoMore()},
			},
		},
		{
			step:  `the notebook "n.ipynb" has valid cell ids`,
			right: notebookWith(`{\"id\": \"a-1_B\"}, {\"id\": \"{{64*x}}\"}`),
			wrongs: []wrong{
				{"no id", notebookWith(`{\"id\": \"a\"}, {}`), mismatch("the id of cell 1 is not valid").seeing("")},
				{"one id twice", notebookWith(`{\"id\": \"a\"}, {\"id\": \"a\"}`), mismatch("the id of cell 1 is not valid").seeing("a")},
				{"a space", notebookWith(`{\"id\": \"a b\"}`), mismatch("the id of cell 0 is not valid")},
				{"too long", notebookWith(`{\"id\": \"{{65*x}}\"}`), mismatch("the id of cell 0 is not valid")},
				{"no JSON", notebookWith(`oops`), mismatch("n.ipynb is no notebook")},
			},
		},
		{
			step:  `the folder holds ["d/empty/", "d/f", "link -> d/f"]`,
			right: after(threeEntries),
			wrongs: []wrong{
				{"nothing", after(`I run "true"`), mismatch(folderDiffers).seeing(`[]`)},
				{"a hidden file", after(threeEntries + `I run "touch .tmp"`), mismatch(folderDiffers).seeing(`[".tmp","d/empty/","d/f","link -> d/f"]`)},
				{"a file beside it", after(threeEntries + `I run "touch ../out"`), mismatch(folderDiffers).seeing(`["../out","d/empty/","d/f","link -> d/f"]`)},
				{"a copy for the link", after(threeEntries + `I run "rm link; cp d/f link"`), mismatch(folderDiffers).seeing(`["d/empty/","d/f","link"]`)},
			},
		},
	}
}
