import CorePresentation

/// Hands the use cases to the commands.
extension PoetryContainer {
    var commands: [Command] {
        readingCommands.all + libraryCommands.all + passageCommands.all + importCommands.all
    }

    var importCommands: ImportCommands {
        ImportCommands(
            parameters: parameters,
            previewImport: previewImport,
            importPoems: importPoems,
            syncLibrary: syncLibrary
        )
    }

    private var readingCommands: ReadingCommands {
        ReadingCommands(
            parameters: parameters,
            verses: verses,
            chooseShortPoem: chooseShortPoem,
            findPoem: findPoem,
            searchPoems: searchPoems,
            listPoems: listPoems,
            listPoets: listPoets,
            listBooks: listBooks,
            findBook: findBook
        )
    }

    private var libraryCommands: LibraryCommands {
        LibraryCommands(
            parameters: parameters,
            setFavorite: setFavorite,
            correctPoem: correctPoem,
            removePoems: removePoems,
            findBook: findBook,
            exportPoems: exportPoems
        )
    }

    private var passageCommands: PassageCommands {
        PassageCommands(
            parameters: parameters,
            keepPassage: keepPassage,
            listPassages: listPassages,
            editNote: editNote,
            removePassages: removePassages,
            exportPassages: exportPassages
        )
    }

    private var parameters: PoetryParameters {
        PoetryParameters(listPoets: listPoets, listBooks: listBooks, listPoems: listPoems)
    }
}
