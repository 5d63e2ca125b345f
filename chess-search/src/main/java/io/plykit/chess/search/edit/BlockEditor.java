package io.plykit.chess.search.edit;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.container.Rewriter;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Edits the chosen games of each block, and leaves all other text as it is. It serves one pass over one archive. */
public final class BlockEditor implements Rewriter.Editor<Changes>, Closeable {
    private final String name;
    private final Actions actions;
    private final Selection selection;
    private final Charset charset;
    private final @Nullable Replacements replacements;
    private final Changes changes = new Changes();

    public BlockEditor(String name, Actions actions, Selection selection, Charset charset) throws IOException {
        this.name = name;
        this.actions = actions;
        this.selection = selection;
        this.charset = charset;
        GameSource source = actions.replacements;
        replacements = source == null ? null : new Replacements(source, selection.count());
    }

    @Override
    public Rewriter.@Nullable BlockEdit<Changes> editOf(FramedBlock block) throws IOException {
        BitSet chosen = selection.inBlock(block.gamesBefore(), block.games());
        if (chosen.isEmpty()) {
            return null;
        }
        var newTexts = new ArrayDeque<byte[]>();
        for (int game = 0; replacements != null && game < chosen.cardinality(); game++) {
            newTexts.add(replacements.next());
        }
        return text -> edit(text, block.gamesBefore(), chosen, newTexts);
    }

    private Rewriter.Edited<Changes> edit(Block block, long gamesBefore, BitSet chosen, Queue<byte[]> newTexts)
            throws IOException {
        var editor = new GameEditor(actions, charset);
        var ofBlock = new Changes();
        var edited = new Block(block.text.length + block.text.length / 16, Block.LONGEST_TEXT);
        for (int piece = 0, game = -1; piece < block.pieces(); piece++) {
            Splitter.Kind kind = block.kind(piece);
            game += kind == Splitter.Kind.TEXT ? 0 : 1;
            if (kind == Splitter.Kind.TEXT || !chosen.get(game)) {
                edited.add(block.text.array, block.start(piece), block.end(piece), kind);
                continue;
            }
            long number = gamesBefore + game + 1;
            byte[] before = Arrays.copyOfRange(block.text.array, block.start(piece), block.end(piece));
            byte[] after = actions.deletes ? null : editor.edit(before, newTexts.poll());
            if (!Arrays.equals(before, after)) {
                requireAllowed(number, kind, after == null ? null : editor.objection(before, after));
                ofBlock.add(number, before, after);
            }
            if (after != null) {
                edited.add(after, 0, after.length, kind);
            }
        }
        ofBlock.addNotCleaned(editor.notCleaned);
        return new Rewriter.Edited<>(ofBlock.games() == 0 ? block : edited, ofBlock);
    }

    /** The rest of an oversized game is stored as text between games, so where it ends is not known. */
    private void requireAllowed(long number, Splitter.Kind kind, @Nullable String objection) throws IOException {
        if (kind == Splitter.Kind.OVERSIZED_GAME) {
            throw new IOException(name + ": game " + number + " is too long to edit, at over 16 MiB; --not-games "
                    + number + " leaves it out");
        } else if (objection != null) {
            throw new IOException(
                    name + ": game " + number + " would be unreadable, so nothing was changed: " + objection);
        }
    }

    @Override
    public void take(Changes ofBlock) {
        changes.addAll(ofBlock);
    }

    /** Returns the changes of the whole pass, after checking that no replacement is left over. */
    public Changes finish() throws IOException {
        if (replacements != null) {
            replacements.requireNoMore();
        }
        return changes;
    }

    @Override
    public void close() throws IOException {
        if (replacements != null) {
            replacements.close();
        }
    }
}
