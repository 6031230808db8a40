import CoreDomain
import CorePresentation

extension TemplateNameError: Explained {
    var message: String {
        switch self {
        case .emptyText:
            "The text is empty. Write a word or more."
        case .textTooLong:
            "The text is too long. Keep it to \(TemplateItemDraft.mostTextCharacters) characters, "
                + "and put the rest in the note."
        case .notFound(let id):
            "There is no template item \(id). "
                + "`\(AppName.command) template-name list` shows the ids."
        // #if REMOTE
        case .noServer:
            "No server is set. Put its address in \(FeedCommands.addressVariable)."
        // #endif
        case .fault(let fault):
            fault.message
        }
    }

    /// Whether a form shows the message beside its text field.
    var isAboutText: Bool {
        self == .emptyText || self == .textTooLong
    }
}
