import CorePresentation

extension TemplateNameError: Explained {
    var message: String {
        switch self {
        case .emptyText: "The text is empty. Write a word or more."
        case .textTooLong:
            "The text is too long. Keep it to \(Entry.longestText.counting("character"))."
        case .unknown(let id):
            "There is no entry \(id). `satchel template-name list` shows the ids."
        case .fault(let fault): fault.message
        }
    }
}
