import CorePresentation

/// How the import command asks which account a file is for.
///
///     Which account is amex-05.csv for? Nothing was imported. Add one of these:
///       --account Amex
struct UnknownDestination: Explained {
    let file: StatementFile
    let candidates: [String]
    /// What `--send` has said already.
    let assignments: [FileAssignment]
    /// Whether every file is like this one, so that `--account` answers for them all.
    let isLikeAllOthers: Bool

    var message: String {
        guard !candidates.isEmpty else {
            return "There is no open account to import into. \(Command.mention("open")) opens one."
        }

        let request = assignments.isEmpty ? "Add one of these:" : "Change --send to one of these:"
        let question = "Which account is \(file.name) for? Nothing was imported. \(request)"
        return ([question] + candidates.map { "  " + option(for: $0) }).joined(separator: "\n")
    }

    private func option(for account: String) -> String {
        guard !isLikeAllOthers else { return "--account \(account.quotedForShell)" }

        let assignment = FileAssignment(fileName: file.shortName, account: account)
        return "--send \(FileAssignment.text(of: assignments + [assignment]).quotedForShell)"
    }
}

extension String {
    /// The text may come from a file, so it is quoted unless it is safe to paste into a shell.
    var quotedForShell: String {
        let isSafe = allSatisfy { character in
            character.isLetter || character.isNumber || "=,-_".contains(character)
        }
        if isSafe, !isEmpty {
            return self
        }
        return "'\(replacing("'", with: #"'\''"#))'"
    }
}
