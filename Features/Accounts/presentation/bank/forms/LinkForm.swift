import CorePresentation

/// Ties an account at the bank to one in the books.
struct LinkForm: Form {
    enum Field { case remote, account }

    let list: RemoteAccountList
    let linkAccount: LinkAccountUseCase
    let title = "Link"

    var introduction: String {
        let purpose = "The bank's account will sync into yours, instead of into a new one."
        return ([purpose] + list.messages.map(\.text)).joined(separator: " ")
    }

    var fields: [FormField<Field>] {
        [
            FormField(.remote, "At the bank", .choice(remoteLabels)),
            FormField(.account, "Your account", .choice(list.candidates.map(\.name))),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> String {
        guard let index = remoteLabels.firstIndex(of: values[.remote]) else {
            throw FormProblem(
                "The server has no accounts. Add a bank there first.",
                at: Field.remote
            )
        }
        let change = try await linkAccount.execute(list.accounts[index], to: values[.account]).get()
        return change.summary
    }

    func notice(for summary: String) -> String { "\(summary)." }

    /// The numbers keep accounts with equal names apart.
    private var remoteLabels: [String] {
        zip(1..., list.accounts).map { number, remote in
            "\(number) \(remote.name) at \(remote.bank), \(remote.balanceText)"
        }
    }
}
