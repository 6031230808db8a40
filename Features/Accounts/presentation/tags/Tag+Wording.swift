import CorePresentation

extension Tag {
    /// Several names as the user reads and types them, such as "Holiday, Tax".
    static func list(of names: [String]) -> String {
        names.joined(separator: "\(separator) ")
    }
}

extension Tag: Filterable {
    var filterText: String { name }
}

extension Tag: JSONConvertible {
    var json: JSON { ["name": name, "transactions": transactionCount] }
}

extension TagAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .renamed(let oldName, let newName):
            "Renamed the tag \(oldName) to \(newName)"
        case .merged(let oldName, let target):
            "Merged the tag \(oldName) into \(target)"
        case .removed(let names) where names.count == 1:
            "Removed the tag \(names[0])"
        case .removed(let names):
            "Removed \(names.count) tags"
        }
    }
}

extension TagProblem {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        case .invalidName:
            "That cannot be a tag. Use 1 to \(Name.longest) ordinary characters, with no comma."
        case .tooMany:
            "A transaction can have \(Tag.mostOnOneTransaction) tags at most. Take some away."
        case .unknown(let name, let nearest?):
            "No tag is called '\(name)'. Did you mean '\(nearest)'?"
        case .unknown(let name, nil):
            "No tag is called '\(name)'. \(Command.mention("tag list")) shows the tags."
        }
    }
}
