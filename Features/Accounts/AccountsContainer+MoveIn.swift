import CorePresentation

/// Builds what moves in books from other programs.
extension AccountsContainer {
    var moveInCommands: [Command] {
        [MoveInCommand(readBooks: readForeignBooks, moveIn: moveIn).command]
    }

    var moveInForm: MoveInForm {
        MoveInForm(readBooks: readForeignBooks)
    }

    func moveInReducer(for foreign: ForeignBooks) -> MoveInReducer {
        MoveInReducer(books: foreign, moveIn: moveIn)
    }

    private var readForeignBooks: ReadForeignBooksUseCase {
        ReadForeignBooksUseCase(books: books, source: FileForeignBooksSource())
    }

    private var moveIn: MoveInUseCase { MoveInUseCase(books: books) }
}
