import CoreFeature
import CorePresentation

/// The screens for moving in from another program.
extension AccountsFlow {
    func moveInForm() -> Screen {
        Screen(container.moveInForm) { books in
            navigator.push(moveInPreview(of: books))
        }
    }

    private func moveInPreview(of books: ForeignBooks) -> Screen {
        let store = Store(container.moveInReducer(for: books), state: MoveInReducer.State())
        return Screen(MoveInViewModel(store: store), view: MoveInView.init)
    }
}
