/// Hands the use cases to the reducers and the forms.
extension PoetryContainer {
    var readerReducer: ReaderReducer {
        ReaderReducer(
            verses: verses,
            findTodaysPoem: findTodaysPoem,
            chooseTodaysPoem: chooseTodaysPoem,
            findPoem: findPoem,
            findNeighbor: findNeighbor,
            bookmark: bookmark,
            listPoets: listPoets,
            setFavorite: setFavorite,
            removePoems: removePoems
        )
    }

    var poemsReducer: PoemsReducer {
        PoemsReducer(
            findPoem: findPoem,
            listPoems: listPoems,
            searchPoems: searchPoems,
            setFavorite: setFavorite,
            removePoems: removePoems
        )
    }

    var poetsReducer: PoetsReducer { PoetsReducer(listPoets: listPoets, listPoems: listPoems) }

    var booksReducer: BooksReducer { BooksReducer(listBooks: listBooks, listPoems: listPoems) }

    var passagesReducer: PassagesReducer {
        PassagesReducer(listPassages: listPassages, removePassages: removePassages)
    }

    var importReviewReducer: ImportReviewReducer {
        ImportReviewReducer(previewImport: previewImport)
    }

    var filterForm: PoemFilterForm { PoemFilterForm(verses: verses, listPoets: listPoets) }

    func exportForm(for selection: ExportSelection) -> ExportForm {
        ExportForm(selection: selection, exportPoems: exportPoems)
    }

    func exportForm(for passages: [Passage]) -> ExportPassagesForm {
        ExportPassagesForm(passages: passages, exportPassages: exportPassages)
    }

    func editForm(for poem: Poem) -> EditPoemForm {
        EditPoemForm(original: poem, correctPoem: correctPoem, listPoets: listPoets)
    }

    func editForm(for passage: Passage) -> EditNoteForm {
        EditNoteForm(original: passage, editNote: editNote)
    }

    func keepForm(for poem: Poem, lineNumbers: ClosedRange<Int>) -> KeepPassageForm {
        KeepPassageForm(poem: poem, lineNumbers: lineNumbers, keepPassage: keepPassage)
    }
}
