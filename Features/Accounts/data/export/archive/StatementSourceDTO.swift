/// In the JSON export, a kind of statement file that an account has had.
struct StatementSourceDTO: Codable {
    let account: String?
    let layout: String
    let accountNumber: String?
    let nameStem: String

    init(_ source: KnownSource, among accounts: [Account]) {
        account = accounts.first { $0.id == source.accountID }?.name
        layout = source.signature.layout
        accountNumber = source.signature.accountNumber
        nameStem = source.signature.nameStem
    }

    var signature: FileSignature {
        FileSignature(layout: layout, accountNumber: accountNumber, nameStem: nameStem)
    }
}
