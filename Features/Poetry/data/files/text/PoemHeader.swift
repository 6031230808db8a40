/// The title and poet that stand above a poem, as far as they are known.
struct PoemHeader {
    var title: String?
    var author: String?
}
