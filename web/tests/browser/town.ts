import { randomInt } from "node:crypto";
import createClient from "openapi-fetch";
import type { NewProduct, NewSale, NewShop, NewStaff, NewVoucher, paths, Session, SkuEdit } from "@/api/schema";

const ADMIN_PHONE = "13800000000";
export const RECEIVER = {
  name: "林小满",
  phone: "13912345678",
  province: "浙江省",
  city: "杭州市",
  district: "西湖区",
  address: "桂影路 12 号",
};

/** Marks a test that is not in the main set. */
export const slow = { tag: "@slow" };

export const freshPhone = () => `137${randomInt(1e7, 1e8)}`;
export const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();
export const freshKey = () => ({ "Idempotency-Key": crypto.randomUUID() });

/** Sets the scene through the API, so that each test spends its time in the browser on what it is about. */
export class Town {
  admin!: Session;
  private readonly baseUrl: string;

  constructor(baseUrl: string) {
    this.baseUrl = baseUrl;
  }

  /** A call that is refused throws. */
  as(session?: Session) {
    const client = createClient<paths>({
      baseUrl: this.baseUrl,
      headers: session && { Authorization: `Bearer ${session.token}` },
    });
    client.use({
      async onResponse({ request, response }) {
        if (!response.ok) throw new Error(`${request.method} ${request.url}: ${await response.text()}`);
      },
    });
    return client;
  }

  async logInAdmin() {
    this.admin = await this.logIn(ADMIN_PHONE);
  }

  async logIn(phone = freshPhone()) {
    const sent = await this.as().POST("/api/login-codes", { body: { phone } });
    return (await this.as().POST("/api/sessions", { body: { phone, code: sent.data!.demoCode! } })).data!;
  }

  async openShop(fields: Partial<NewShop> = {}, role?: NewStaff["role"]) {
    const admin = this.as(this.admin);
    const body = {
      name: `桂影小馆 ${randomInt(1e5, 1e6)}`,
      categoryId: "1",
      address: "桂影路 8 号",
      longitude: 120.16,
      latitude: 30.28,
      images: ["/pictures/noodles.svg"],
      ...fields,
    };
    const shop = (await admin.POST("/api/shops", { body })).data!;
    const merchant = await this.logIn();
    await this.hire(shop.id, merchant, role);
    return { shop, merchant };
  }

  /** Sent again, it changes the role. */
  async hire(id: string, { user }: Session, role?: NewStaff["role"]) {
    await this.as(this.admin).POST("/api/shops/{id}/staff", {
      params: { path: { id } },
      body: { phone: user.phone, role },
    });
  }

  async openSale(shopId: string, stock: number, fields: Partial<NewVoucher> = {}) {
    const sale = { stock, startsAt: inSeconds(-60), endsAt: inSeconds(3600) };
    const body = { title: "招牌片儿川", priceCents: 990, valueCents: 2400, sale, ...fields };
    return (await this.as(this.admin).POST("/api/shops/{shopId}/vouchers", { params: { path: { shopId } }, body }))
      .data!;
  }

  async openDraw(shopId: string, stock: number, fields: Partial<NewSale> = {}) {
    const sale = { stock, startsAt: inSeconds(3600), endsAt: inSeconds(7200), draw: true, ...fields };
    return this.openSale(shopId, stock, { sale });
  }

  async drawNow(id: string) {
    const body = { sale: { startsAt: inSeconds(-1) } };
    await this.as(this.admin).PATCH("/api/vouchers/{id}", { params: { path: { id } }, body });
  }

  async addProduct(shopId: string, fields: Partial<NewProduct> = {}) {
    const body = {
      name: "手炒火锅底料",
      image: "/pictures/soup-base.svg",
      skus: [{ code: "HOT", priceCents: 2900, stock: 5, lowStock: 5 }],
      ...fields,
    };
    return (await this.as(this.admin).POST("/api/shops/{id}/products", { params: { path: { id: shopId } }, body }))
      .data!;
  }

  async editSku(id: string, body: SkuEdit) {
    await this.as(this.admin).PATCH("/api/skus/{id}", { params: { path: { id } }, body });
  }

  async restock(id: string, delta: number) {
    const params = { path: { id }, header: freshKey() };
    await this.as(this.admin).POST("/api/skus/{id}/stock-adjustments", { params, body: { delta } });
  }

  async ordersOf(buyer: Session) {
    return (await this.as(buyer).GET("/api/orders")).data!.items;
  }

  async cancel(buyer: Session, id: string) {
    await this.as(buyer).POST("/api/orders/{id}/cancel", { params: { path: { id } } });
  }

  async redeem(shopId: string, code: string) {
    const params = { path: { shopId }, header: freshKey() };
    await this.as(this.admin).POST("/api/shops/{shopId}/redemptions", { params, body: { code } });
  }

  async joinWaitlist(buyer: Session, id: string) {
    await this.as(buyer).PUT("/api/vouchers/{id}/waitlist/me", { params: { path: { id } } });
  }

  async claim(buyer: Session, id: string) {
    return (await this.as(buyer).POST("/api/vouchers/{id}/claims", { params: { path: { id } } })).data!.orderId;
  }

  async pay(buyer: Session, id: string) {
    await this.as(buyer).POST("/api/orders/{id}/payments", { params: { path: { id } }, body: { method: "BALANCE" } });
  }

  async putInCart(buyer: Session, skuId: string, quantity: number) {
    await this.as(buyer).PUT("/api/cart/items/{skuId}", { params: { path: { skuId } }, body: { quantity } });
  }
}
