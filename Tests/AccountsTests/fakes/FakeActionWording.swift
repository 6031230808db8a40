@testable import Accounts

/// Words an action by dumping it, which needs no English.
struct FakeActionWording: ActionWording {
    func label(for action: BooksAction) -> String {
        String(describing: action)
    }
}
