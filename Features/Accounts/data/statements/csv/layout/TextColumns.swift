/// The columns that give a row its payee and its note.
struct TextColumns {
    /// The first of these that a row fills is its payee, and the others make up its note.
    var payeeThenNotes: [Int] = []
    /// The columns that a row's fingerprint is made from. Empty when the payee is enough.
    var identifying: [Int] = []
    /// Any of these could be the payee, so together they are kept as the bank's text.
    var rivals: [Int] = []
    /// A short file cannot show that these are not the payee, so their texts are added to it.
    var payeeParts: [Int] = []
    /// This column names the other party when money comes in.
    var payer: Int?
    /// Two columns such as "From" and "To", either of which may hold the user's own name.
    var parties: [Int] = []
    /// The name that one of those has in every row.
    var ownName: String?
    var takesNotes = true
}
