import CorePresentation

/// How the import command asks which account a file is for.
///
///     Which account is amex-05.csv for? Nothing was imported. Add one of these:
///       --account Amex
struct UnknownDestination: Explained {
    let file: StatementFile
    let allFiles: [StatementFile]
    let candidates: [String]

    var message: String {
        guard !candidates.isEmpty else {
            return "There is no open account to import into. \(Command.mention("open")) opens one."
        }

        let question = "Which account is \(file.name) for? Nothing was imported. Add one of these:"
        return ([question] + candidates.map { "  " + option(for: $0) }).joined(separator: "\n")
    }

    /// Where every file is like this one, `--account` answers for them all.
    private func option(for account: String) -> String {
        if allFiles.allSatisfy({ $0.signature == file.signature }) {
            return "--account \(account.quotedForShell)"
        }
        let assignment = "\(file.name(among: allFiles))=\(account)"
        return "--send \(assignment.quotedForShell)"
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
