import CorePresentation

struct LinkForm: Form {
    enum Field { case remote, account }

    let list: RemoteAccountList
    let link: LinkAccountUseCase
    let title = "Link"
    let introduction =
        "The bank's account will sync into yours, instead of into a new one. The arrow keys choose."

    private var labels: [String] {
        zip(1..., list.accounts).map { "\($0) \($1.name) at \($1.bank), \($1.balance.amount)" }
    }

    var fields: [FormField<Field>] {
        [
            FormField(.remote, "At the bank", .choice(labels)),
            FormField(.account, "Your account", .choice(list.candidates.map(\.name))),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> String {
        guard let index = labels.firstIndex(of: values[.remote]) else {
            throw FormProblem(
                "The server has no accounts. Add a bank there first.",
                at: Field.remote
            )
        }
        return try await link.execute(list.accounts[index], to: values[.account]).get().summary
    }

    func notice(for summary: String) -> String { "\(summary)." }
}
